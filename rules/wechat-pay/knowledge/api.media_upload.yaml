# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: media.how
    question: 如何调用图片上传接口？
    text: 图片用 multipart/form-data 发到 POST /v3/merchant/media/upload，包含 file（二进制内容）和 meta 两部分，成功后得到 media_id。
    source: upload-image
    appliesTo: {api: v3}
    translations:
      en:
        text: Send images as multipart/form-data to POST /v3/merchant/media/upload, with two parts, file (binary content) and meta. Success returns a media_id.
        question: How do I upload an image?
    asks:
      - 图片怎么上传
      - media_id 怎么获取
      - 上传图片调哪个接口
      - form-data 里要放哪几部分
      - file 传二进制还是 base64
      - How do I upload an image and get a media_id?
      - 进件要的证件照怎样传给微信
      - 想把本地图档送上去换一个媒体 ID
      - Python requests 传图片的表单怎么组
      - Node 用 FormData 传图该放哪些项
      - How do I send a photo to the API?
      - Which endpoint takes image files?
      - 传图这块完全没头绪，从哪开始
      - 门头照、店内照要先传到哪个地址
      - 图片一直传不上去，正确的请求长啥样
      - 媒体文件上传的整体流程是什么
      - C# 上传图片的 multipart 怎么构造
      - 上传证件扫描件用 POST 还是别的
      - My image upload does not work
      - Steps to upload a licence scan
      - 图片上传接口怎么调 求示例
      - 进件的media_id怎么获取
      - postman怎么测图片上传
      - multipart body怎么拼 boundary
      - 上传营业执照照片用哪个接口
      - python requests上传图片到微信支付
      - Where do I get a media_id?
      - Which endpoint takes pictures?
      - What parts go in the multipart request?
      - 进件要的media_id怎么得到，图片往哪传
      - java用HttpPost传图，multipart要分哪几段
      - postman怎么调v3图片上传，form-data填什么
      - node上传身份证照片给微信，请求体怎么拼

  - id: media.meta
    question: 上传图片时 meta 怎么填？
    text: 上传图片时的 meta 是一段 JSON，含 filename 和 sha256；sha256 对文件的二进制内容计算，filename 的后缀限 JPG、BMP、PNG。
    source: upload-image
    translations:
      en:
        text: In an image upload, meta is JSON containing filename and sha256. Compute sha256 over the file's binary content; the filename extension must be JPG, BMP or PNG.
        question: What goes in the upload's meta?
    asks:
      - meta 参数怎么写
      - sha256 是对什么算的
      - 支持哪些图片格式
      - 提示图片 meta 信息不一致
      - filename 后缀用 gif、webp 行吗
      - 文件摘要和图片对不上
      - Which image formats are accepted?
      - How is the file sha256 computed?
      - 传图时说文件哈希值校验不对
      - iPhone 拍的 HEIC 照片能直接传吗
      - 上传时说文件名或扩展名不合法
      - 图片元信息里要带哪两项
      - Image sha256 mismatch on upload
      - Can I upload a WebP or GIF?
      - 图片sha256值有误
      - 文件摘要怎么算 是对base64还是二进制
      - 文件名称不正确 后缀
      - meta解析失败
      - jpeg webp能传吗
      - meta里的sha256是算文件名还是算文件
      - upload一直说sha256不对，我是图片转base64以后算的，php
      - How is the file's sha256 computed?
      - Which image extensions are accepted?
      - Upload says the hash is wrong
      - 上传返回 图片sha256值有误，请检查后重新提交
      - 文件摘要是对文件名算还是对内容算
      - 传图提示文件名称不正确，临时文件没有后缀
      - meta里面要放哪些东西

  - id: media.signing
    question: 图片上传接口如何计算签名？
    text: 上传接口的待签名串里，请求体那一行只放 meta 的 JSON 串，不放整个 multipart 内容。
    source: upload-image
    appliesTo: {api: v3}
    translations:
      en:
        text: In the string to sign for an upload, the body line holds only the meta JSON string, not the whole multipart content.
        question: How is an upload request signed?
    asks:
      - 上传图片签名错误
      - 文件上传时签名的 body 用什么
      - 别的接口都正常，只有传图片 401
      - multipart 请求怎么签名
      - 图片二进制要参与签名吗
      - How do I sign a multipart upload?
      - 传图接口验不过签，普通下单没事
      - 上传时把整个表单拿去签了对不对
      - 传照片报 SIGN_ERROR，报文主体取啥
      - boundary 那些内容要算进上传签名吗
      - Image upload gives 401 Unauthorized
      - Do I sign the file bytes or meta?
      - 别的接口签名都对 就上传图片401
      - 图片上传 SIGN_ERROR
      - 上传文件签名的body是什么
      - 上传图片错误的签名，验签失败
      - 传图的时候签名是不是要把整个文件也签进去
      - 别的v3接口都通了就传图片401，我是把整个formdata拿去签的
      - Only the image upload gives 401
      - Do I sign the file bytes?
      - Which body is signed for multipart?
      - 图片上传一直签名错误，普通json接口用同一个方法都正常
      - 传文件时参与签名的body是整个表单吗
      - media/upload返回401 SIGN_ERROR，二进制要算进去吗
      - 上传图片验签不过，报文主体那行到底写啥

  - id: media.size
    question: 图片大小上限是多少？
    text: 图片上传接口的图片大小上限为 2M。
    source: upload-image
    volatile: true
    reviewBy: 2027-06-30
    note: 同一路径的另一份官方文档写 5M（《图片上传（电商商户进件）》）；压到 2M 以内两边都满足。
    translations:
      en:
        text: Uploaded images can be at most 2M.
        note: Another official document for the same path, Image Upload (E-commerce Merchant Onboarding), says 5M; staying within 2M satisfies both.
        question: How large can an image be?
    asks:
      - 图片最大能传多大
      - 照片太大上传失败
      - 上传文件大小限制是 2M 还是 5M
      - 营业执照照片要压缩到几兆
      - 图片超过大小限制
      - What is the maximum image size?
      - 手机拍的原图七八兆，传不上去
      - 上传的图档容量不能超过几 MB
      - 传图被提示文件过大，要缩到多小
      - 高清证件照体积超标被退回
      - Upload says the photo is too large
      - How many MB can a picture be?
      - 图片太大上传失败
      - 413 Request Entity Too Large 传图
      - 上传图片限制几M
      - 文件大小不能超过2M
      - 圖片最大可以傳幾MB
      - 商户手机拍的执照8M多，传上去直接报错，小点的图就没事
      - My photo is too big to upload
      - Max file size for pictures?
      - Should I compress the license scan?
      - 手机拍的执照5M多，传不上去
      - 上传提示文件大小不能超过，要压到多小

  - id: media.marketing
    question: 营销图片传到哪个接口？
    text: 代金券、商家券等营销图片要传到 /v3/marketing/favor/media/image-upload，它返回的是图片 URL。
    source: upload-marketing
    translations:
      en:
        text: Upload marketing images, such as those for vouchers and merchant coupons, to /v3/marketing/favor/media/image-upload, which returns an image URL.
        question: Where do I upload marketing images?
    asks:
      - 代金券的图片用哪个接口传
      - 商家券 logo 怎么上传
      - 营销图片和进件图片是同一个接口吗
      - 上传后怎么拿到图片 URL
      - 优惠券封面图传到哪
      - How do I upload a coupon image?
      - 做发券活动的配图要走哪个上传地址
      - 建券要填图片链接，这个链接哪来
      - 卡券的商家头像图往哪里传
      - 营销素材上传后返回的是网址吗
      - Where do voucher logos get uploaded?
      - Which API takes marketing pictures?
      - 代金券logo图片怎么传
      - 商家券图片url从哪来
      - 营销图片上传和普通上传区别
      - 创建券提示商户logo地址不合法
      - 商家券的图往哪传
      - 建商家券logo要填url，我传完只拿到个media_id，填进去不认
      - How to upload a coupon logo
      - I need an image URL instead of media_id
      - Endpoint for voucher pictures

  - id: media.video
    question: 视频文件如何上传？
    text: 上传视频用 /v3/merchant/media/video_upload。PHP SDK 里用 MediaUtil 生成请求体和对应的 Content-Type。
    source: php-readme
    codes: ["MediaUtil"]
    translations:
      en:
        text: Videos go to /v3/merchant/media/video_upload. In the PHP SDK, use MediaUtil to build the request body and matching Content-Type.
        question: How do I upload a video?
    asks:
      - 视频怎么上传
      - 上传视频的接口地址
      - PHP 怎么上传文件
      - MediaUtil 怎么用
      - 进件要的门店录像往哪传
      - How do I upload a video?
      - 店铺的 mp4 短片要怎么提交上去
      - 影片和图片走的是同一个上传路径吗
      - PHP 的 Guzzle 传媒体文件有现成类吗
      - 拍好的经营场所小视频传哪个接口
      - Which endpoint takes an mp4 clip?
      - How to upload media with PHP SDK?
      - 视频上传接口地址
      - php上传视频怎么写
      - guzzle 上传文件 MediaUtil 用法
      - which endpoint takes video files
      - Is there a video endpoint?
      - How do I use MediaUtil in PHP?
      - Sending a video file through the API

  - id: media.applyment-image
    question: 进件的图片字段填什么？
    text: 进件材料中的图片字段填的是上传后得到的 MediaID；提示“证书图片内容无效”时，重新上传换一个 MediaID。
    source: applyment-guide
    codes: ["证书图片内容无效"]
    translations:
      en:
        text: Image fields in an onboarding application take the MediaID obtained by uploading. If you see "证书图片内容无效" (invalid certificate image content), upload again for a new MediaID.
        question: What goes in an application's image fields?
    asks:
      - 进件提示证书图片内容无效
      - 营业执照照片字段填 URL 还是 MediaID
      - 身份证照片在申请单里怎么填
      - 进件说图片无效要重传吗
      - MediaID 提交时不能用了
      - What goes in the image fields of an application?
      - 申请单里的证件照能填自家图床链接吗
      - 图传成功了，进件却说图片内容不可用
      - license_copy 这个字段该放什么
      - 上传得到的媒体 ID 填到进件哪里
      - Applyment says the image is invalid
      - "Licence photo field: URL or MediaID?"
      - 进件提示图片MediaID无效
      - 身份证照片字段填url还是id
      - license_copy填什么
      - 提交申请单说图片不存在 请重新上传
      - Onboarding says the certificate image is invalid
      - Is the license photo a URL or a MediaID?
      - How to attach ID photos to an applyment
      - 进件时身份证照片填了oss链接，被打回说图片无效
      - 提交申请单提示证书图片内容无效，图明明能打开
      - license_copy这个字段是填url还是base64

  - id: code.request-blocked
    question: REQUEST_BLOCKED 是什么意思？
    text: REQUEST_BLOCKED（HTTP 403）：进件图片的类型、meta 或签名信息有问题。处理：确认图片为 JPG、BMP 或 PNG，再查 meta 和签名。
    source: applyment-micro
    codes: ["REQUEST_BLOCKED"]
    translations:
      en:
        text: "REQUEST_BLOCKED (HTTP 403): there is a problem with the onboarding image's type, meta or signature information. What to do: make sure the image is JPG, BMP or PNG, then check the meta and signature."
        question: What does REQUEST_BLOCKED mean?
    asks:
      - 上传图片返回 REQUEST_BLOCKED
      - What should I do about REQUEST_BLOCKED?
      - The response shows REQUEST_BLOCKED
      - My image upload is blocked with 403

edges:
  - from: api.media_upload
    relation: answered_by
    to:
      - media.how
      - media.meta
      - media.signing
      - media.size
      - media.marketing
      - media.video
      - media.applyment-image
    weight: 1
  - from: api.media_upload
    relation: has_error_code
    to: code.request-blocked
    weight: 1
  - from: code.request-blocked
    relation: explained_by
    to:
      - media.meta
      - media.signing
    weight: 0.9
  - from: media.signing
    relation: see_also
    to: sign.string-to-sign
    weight: 0.8
