# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.media_upload
    label: 图片、视频上传
    query: 图片上传接口怎么调用，meta和签名怎么写
    translations:
      en:
        label: Image and video uploads
        query: How do I upload a picture by API?
    keywords:
      REQUEST_BLOCKED: 2.5
      merchant/media/upload: 3.0
      video_upload: 2.5
      image-upload: 2.0
      MediaUtil: 2.5
      证书图片内容无效: 2.5
      图片meta信息不一致: 3.0
      图片sha256值有误: 3.0
      WechatPayUploadHttpPost: 2.5
      未知图片类型: 2.0
    examples:
      - 图片上传
      - 传图失败
      - 视频上传
      - meta怎么传
      - media_id获取
      - 上传图篇报错
      - 图片太大传不了
      - 文件上传接口怎么调
      - 图片支持什么格式
      - 上传图片签名错误
      - 图片sha256值有误，请检查后重新提交
      - 文件二进制内容不是图片，或者文件为空
      - 图片文件名称不正确，只支持jpg、bmp、png
      - POST /v3/merchant/media/upload 返回400
      - '{"code":"REQUEST_BLOCKED"}'
      - 证书图片内容无效，请重新上传
      - 文件大小不能超过2M
      - 上传时413 Request Entity Too Large
      - 无法解析multipart，缺少meta
      - /v3/merchant/media/video_upload 失败
      - 上传接口的签名body是meta还是整个表单
      - sha256是对文件内容算还是对base64算
      - boundary要怎么设置
      - filename必须带后缀吗
      - form-data里file和meta的顺序
      - MediaID有效期多久，能重复用吗
      - 营销图片上传返回的url
      - MediaUtil怎么用
      - 视频大小和格式有啥限制
      - 能不能直接传网络图片地址
      - 服务商进件要先传营业执照照片，我用Java的HttpClient拼multipart，一直提示sha256不一致，求个能跑的例子
      - 其他v3接口都调得通，只有图片上传返回401，待签名串里的请求体到底放什么
      - 图片存在OSS上，不想落地成本地文件，php能不能用文件流直接上传给微信拿media_id
      - python requests用files参数传身份证照片，微信返回说meta信息有误
      - C#用MultipartFormDataContent上传，boundary带了引号微信就不认
      - 前端传来的MultipartFile怎么转给FileUploadService
      - node的form-data上传门头照，Content-Type该写什么
      - go的ImageUploader上传后没有返回mediaId
      - 手机拍的照片5M多，接口拒收，要压缩吗
      - png改了后缀成jpg上传不成功
      - how to upload an image to get a media_id
      - media upload returns sign error
      - what goes in the meta part
      - sha256 of the file does not match
      - max image size for the upload API
      - video upload example
      - multipart request for merchant media fails
      - can I upload from a stream or buffer
      - unsupported file extension on upload
      - upload business licence photo via API
      - 圖片上傳失敗
      - 請問影片要怎麼上傳
      - 上傳檔案的雜湊值不對
      - 相片太大上載唔到
      - 上傳後如何取得MediaID
      - 进件的图片字段填url还是MediaID
      - 商家券logo用哪个上传接口
      - /v3/marketing/favor/media/image-upload怎么调
      - WechatPayUploadHttpPost用法
      - postman怎么测图片上传
      - 微信支付传文件的demo
      - pdf或者gif能上传吗
      - 中文文件名上传报错
      - 上传的图片能再下载查看吗
      - 一次能传多张图吗
      - 媒体文件摘要计算
      - 二进制内容怎么放进请求
      - 上传返回成功但图片id用不了
      - imageUploadV3报错
      - 证件照上传接口
      - curl -F上传图片怎么写
      - 图片meta的json格式
      - 上传素材提示图片损坏
      - 店铺照片传不上去，接口报类型不对
      - mp4上传到商户接口
      - easywechat上传图片到v3
      - 文件hash校验不过
      - base64图片怎么换成媒体标识
      - bmp图片上传被拦截
      - 上传文件时请求头还是application/json吗
      - 图片meta信息不一致
      - multipart/form-data上传视频或图片报未知图片类型
      - 图片上传接口怎么调
      - /v3/merchant/media/upload 400
      - 文件sha256值和meta不一致
      - 身份证照片是heic的能传吗
      - media_id咋获得
      - 门头照5M传不了
      - MediaUtil上传视频报错
      - how do I upload a JPG and get a MediaID
      - 'file upload signature: do I sign the binary too?'
      - 上傳圖片說檔案格式不對
      - REQUEST_BLOCKED 传图的时候
      - okhttp传文件 meta和file两个part怎么写
      - 营销图片上传返回的是url不是id？
      - How do I upload a picture by API?
      - How do I get a MediaID?
      - Upload signature is rejected
      - What is the image size limit?
      - What goes in the meta part?
      - The file's sha256 is wrong
      - How do I send a video?
      - Which image formats work?
      - Uploading a coupon image
      - License image is reported invalid
      - REQUEST_BLOCKED on upload
      - Multipart upload returns 400
    unanswered:
      - 上传的图片怎么下载回来
      - media_id有效期多久
      - 投诉图片怎么获取
      - 能上传pdf吗
      - 网络图片url能直接传吗
      - 上传得到的media_id多久过期
      - 传错的图片怎么删掉
      - 之前传的门头照本地删了，就剩media_id，还能把原图下回来吗
      - How long does a media_id stay valid? We upload drafts weeks before submitting
